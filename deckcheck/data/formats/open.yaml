description: Every real card and no ban list
pool: all
main: {min: 40, max: 60}
extra: {max: 15}
side: {max: 15}
