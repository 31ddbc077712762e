"""Where data comes from: the bundle, the network, the importers and the store on disk."""
