# A build whose globtime() itself smooths the time, as upstream's did until August 2022.
# A call would change the clock, so drawn.time is what the client's own last call gave.
fields:
  clock.sgtime: glob.time
  drawn.time: glob.rgtime
