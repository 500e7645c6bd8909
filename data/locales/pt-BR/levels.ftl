## /stats: the record against a computer level

stats-level = { $level }: { $tally }
