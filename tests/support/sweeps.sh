# shellcheck shell=bash disable=SC2034
# What the tests of long and shared sweeps have in common. Sourcing it leaves the result of a plain run in $work/plain.*
source tests/support/script.sh
sweepcl=$(realpath "$1")
faults=$(dirname "$sweepcl")/../lib/libsweepcl_faults.so
mkdir "$work/disk" "$work/tmp" "$work/files"
export TMPDIR=$work/tmp ASAN_OPTIONS=verify_asan_link_order=0:${ASAN_OPTIONS:-}
samples=$PWD/tests/samples

# ends CODE PATTERN COMMAND... requires that exit code, and the pattern on standard error.
ends() { expect "$1" err "${@:2}"; }

outputs_named() { printf -- "--out\n$work/$1.%s\n" csv json xml set; }
mapfile -t outputs < <(outputs_named result)

# gives_plain_result PATTERN COMMAND... requires the same files and the same account of the rejected passes.
gives_plain_result() {
  rm -f "$work"/result.*
  ends 0 "$@" "${outputs[@]}"
  for kind in csv json xml set; do cmp "$work/plain.$kind" "$work/result.$kind" || fail "${*:2} gave another .$kind"; done
  grep -qxF "$rejections" "$work/err" || fail "${*:2} did not say '$rejections'"
}

# The EA has an include and a .set file, and all are named from the working folder.
scripts/synthetic-bars 2000 >"$work/files/EURUSD_H1.csv"
cp mql/Experts/SweepCL/EmaCross.mq5 "$work/files/"
cd "$work/files" || exit
: >Part.mqh
echo '#include "part.mqh"' >>EmaCross.mq5
printf 'Fast=9||5||5||25||Y\nSlow=9||20||10||50||Y\nStopLoss=9||100||50||1050||Y\nTakeProfit=9||100||100||1000||Y\n' >ranges.set
job=(optimize EmaCross.mq5 --bars EURUSD_H1.csv --set ranges.set --criterion recovery --device "${SWEEPCL_TEST_DEVICE:-cpu}")

# Small launches that are made to wait stretch the job to seconds at little cost.
slowly=(env LD_PRELOAD="$faults" FAULT_PAUSE=20)
in_steps=(--launch-size 200)

mapfile -t plain < <(outputs_named plain)
ends 0 '^400 passes rejected' "$sweepcl" "${job[@]}" "${plain[@]}"
rejections=$(grep 'passes rejected' "$work/err")
