# shellcheck shell=bash disable=SC2034
# The benchmarks' start, and their ranges of EmaCross's Fast, Slow, StopLoss and TakeProfit.
from=2013.03.01
declare -A grids=(
  [stops]='2:1:33 40:4:164 200:50:950 200:100:1700'
  [signals]='2:1:129 130:1:641 500 1000'
  [large]='2:1:65 66:1:321 200:25:975 200:50:1750'
)
