# Where a source is wrong. The importers apply these, for the bundled data and for `update` alike.

# A change to one card that the list history puts on the wrong day.
history:
  - series: tcg
    card: Cyber-Stein
    dated: 2006-09-01
    move-to: 2006-12-21
    reason: It was Forbidden by an emergency change in December, as TimeWizard records.

# A whole list that the history puts on the wrong day.
list-dates:
  - series: tcg
    dated: 2004-08-25
    move-to: 2004-10-01
    reason: >-
      Format Library's calendar has no list between April and October 2004, and an event on
      2004-08-28 was won with eleven of this list's Forbidden cards.

# An entry that the feed has wrong or lacks. The value is a limit, or points. Where the feed has a name or
# "undefined" for the card, give that as `replaces`.
feed:
  - series: tcg
    dated: 2025-10-27
    konami-id: 14994
    value: 0
    reason: >-
      Konami's file has Archnemeses Protos as both Forbidden and Limited, and the feed kept Limited.
      YGOJSON and Project Ignis agree that it was Forbidden.
  - series: genesys
    dated: 2025-09-24
    konami-id: 12749
    value: 50
    reason: Zoodiac Ratpier costs 50 the day before and the day after.
  - series: genesys
    dated: 2026-10-07
    konami-id: 11932
    value: 100
    reason: "Number S0: Utopic ZEXAL costs 100 in the file before and the day after."

# A file of the feed that was never a list on its date.
false-lists:
  - series: master-duel
    dated: 2025-01-08
    reason: It is the list of 2026-01-08 with the wrong year. The list of 2025-01-09 undoes it.
  - series: ocg-cn
    dated: 2022-07-01
    reason: It equals the list of 2023-07-01, and names cards that came out in Chinese only months later.
  - series: ocg-cn
    dated: 2026-01-01
    reason: It has 26 entries, between lists of 82 and 78, and shares almost none with either.

# Days for which the feed has no usable file. The list before stays in force, with the warning `stale-data`.
missing-lists:
  - series: ocg-cn
    first: 2022-04-01
    last: 2022-09-30
    reason: >-
      The files of April and July are the lists of a year later. April's is kept, since with no list at all
      even Pot of Greed would pass.
  - {series: ocg-cn, first: 2026-01-01, last: 2026-03-31, reason: The file for these days is a false list.}
  - {series: ocg-ae, first: 2024-01-01, last: 2024-12-31, reason: The feed has no list of 2024.}
  - {series: ocg-ae, first: 2025-04-01, last: 2025-06-30, reason: The feed lacks the list of April 2025.}
  - {series: rush, first: 2020-04-04, last: 2022-12-31, reason: The feed begins in 2023.}

# New cards that the feed prices only long after their release. Until then they get `unconfirmed-limit`.
late-prices:
  - series: genesys
    released-from: 2026-06-01
    listed: 2026-09-20
    reason: Forty-seven cards from June and July have no price until the feed's files come back.

# A simulator's passcode for the old wording of a card, which its table of passcodes lacks.
old-wordings:
  - passcode: 17412731
    konami-id: 11207
    reason: Project Ignis's OCG list uses it for Elder Entity Norden.
  - passcode: 96782896
    konami-id: 7714
    reason: Project Ignis's OCG list uses it for Mind Master.

# A card that shares its name with another.
namesakes:
  - konami-id: 19092
    name: Black Luster Soldier (Normal)
    counts-as: Black Luster Soldier
    reason: The bare name means the Ritual Monster. The two share the limit of three, as they share a name.

# A TCG set that YGOPRODeck dates wrongly or not at all.
tcg-sets:
  - name: Nike collaboration cards
    date: 2025-09-12
    reason: YGOPRODeck lists the set without a date. This one is YGOJSON's.
  - name: "Battles of Legend: Monster Mayhem"
    date: 2025-06-13
    reason: >-
      YGOPRODeck has 2025-08-28, the date of the translations. This is Yugipedia's date for the English set,
      and Project Ignis had it released by 2025-06-29.
  - name: "Hidden Arsenal: Chapter 1"
    date: 2022-03-10
    reason: YGOPRODeck is two weeks earlier than Yugipedia, and the later day cannot make a deck wrongly legal.
  - name: Yu-Gi-Oh! GX Volume 9 promotional card
    date: 2012-08-07
    reason: YGOPRODeck has the same day of the year before. This one is Yugipedia's.
  - name: "Tournament Pack: 3rd Season"
    date: 2003-03-29
    reason: YGOPRODeck has only the first of the month. This one is Yugipedia's.
  - name: Hobby League 1 participation cards B
    date: 2004-12-01
    reason: &new-year YGOPRODeck has only 1 January of the year. This one is Yugipedia's.
  - name: Hobby League 5 participation card A
    date: 2007-07-01
    reason: *new-year
  - name: Hobby League 5 participation card B
    date: 2007-08-01
    reason: *new-year
  - name: Hobby League 5 participation card C
    date: 2007-09-01
    reason: *new-year
  - name: Hobby League 5 participation card E
    date: 2007-11-01
    reason: *new-year
  - name: Primal Origin Plus
    date: 2014-06-09
    reason: *new-year
  - name: Weekly Shonen Jump May 2018 membership promotional card
    date: 2018-05-01
    reason: &undated YGOPRODeck has no date, so a reprint dated the cards. This one is Yugipedia's.
  - name: Weekly Shonen Jump June 2019 membership promotional cards
    date: 2019-06-18
    reason: *undated
  - name: Stainless Steel Egyptian God Cards Sweepstakes
    date: 2024-03-04
    reason: YGOPRODeck has no date for the only printing of the Normal Black Luster Soldier. This one is Yugipedia's.
