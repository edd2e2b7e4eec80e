
# Examples. Each key may be in the file only once.
#
# jvm: [-Xmx1g]                        # flags for the client's JVM
# resources: [../res]                  # folders and jars whose code may run, relative to this file
# setup: [haven.Utils.rtime()]         # runs once, before the session: load your options here
# fields:                              # for expressions, goldens and --fields
#   my.ambient: glob.lightamb          # a path starts at glob, session or a class
#   my.season: glob.ast.is             # it is absent while glob.ast is null
#   my.time: glob.globtime()           # methods work too, and so do private members
# objects:                             # columns of the table gobs, as in gob(7).my.angle
#   my.angle: gob.a
# actions:                             # for `do: my.stopClock`
#   my.stopClock: glob.ctimefac = 0.0
# settings:                            # for `set: my.clockRate=6@2s` and --set
#   my.clockRate:
#     read: glob.ctimefac
#     write: glob.ctimefac = value     # or a call, as in haven.Options.setRate(value)
