description: The Asian-English OCG
extends: open
# The day of the first list that the feed has.
since: 2023-11-01
list: ocg-ae
pool: ocg-ae
