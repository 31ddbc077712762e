# How recent the sources of the bundled data were. Change this when you rebuild from newer ones.

# The day on which the cards were current, and the sizes that a download is compared with.
cards: 2026-08-22
card-records: 14276
dated-sets: 1026

# The day of the YGOJSON archive. Its list history holds up to here, and the feed after it.
archive: 2025-11-15

# The last day on which each game's lists were confirmed.
lists:
  tcg: 2026-10-19
  ocg: 2026-10-19
  master-duel: 2026-12-04
  genesys: 2026-11-25
  ocg-ae: 2026-10-19
  ocg-cn: 2026-08-22
  ocg-genesys: 2026-08-22
  speed: 2026-08-22
  rush: 2026-10-19
