description: The Simplified Chinese OCG
extends: open
# The day of the first list that the feed has.
since: 2022-04-01
list: ocg-cn
pool: ocg-cn
