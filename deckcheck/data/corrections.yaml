# Where a source is wrong. The importers apply these, for the bundled data and for `update` alike.

# A change to one card that the list history puts on the wrong day.
history:
  - game: tcg
    card: Cyber-Stein
    dated: 2006-09-01
    move-to: 2006-12-21
    reason: It was Forbidden by an emergency change in December, as TimeWizard records.

# A whole list that the history puts on the wrong day.
list-dates:
  - game: tcg
    dated: 2004-08-25
    move-to: 2004-10-01
    reason: >-
      Format Library's calendar has no list between April and October 2004, and an event on
      2004-08-28 was won with eleven of this list's Forbidden cards.

# An entry that the feed has wrong.
feed:
  - game: tcg
    dated: 2025-10-27
    konami-id: 14994
    limit: 0
    reason: >-
      Konami's file has Archnemeses Protos as both Forbidden and Limited, and the feed kept Limited.
      YGOJSON and Project Ignis agree that it was Forbidden.

# A card that shares its name with another.
namesakes:
  - konami-id: 19092
    name: Black Luster Soldier (Normal)
    counts-as: Black Luster Soldier
    reason: The bare name means the Ritual Monster. The two share the limit of three, as they share a name.

# A TCG set that YGOPRODeck does not date.
tcg-sets:
  - name: Nike collaboration cards
    date: 2025-09-12
    reason: YGOPRODeck lists the set without a date. This one is YGOJSON's.
