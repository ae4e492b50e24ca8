#!/bin/sh
# Runs a program on each input in this folder, and collects what it prints in {output}.
if [ $# -eq 0 ]; then
  echo "Add the command that starts your program, as in: sh $0 java Main" >&2
  exit 2
fi
folder=$(dirname "$0")
n=0
while [ $n -lt {inputs} ]; do
  n=$((n + 1))
  printf '\r%s / {inputs} ' $n >&2
  echo "{input mark} $n"
  (ulimit -t {seconds}; exec "$@") < "$folder/$n.txt" 2> "$folder/errors.txt"
  status=$?
  echo "{exit mark} $status"
  head -c 20000 "$folder/errors.txt"
  # It was killed after {seconds} s. The simplest inputs come first, so the rest can wait.
  case $status in 137 | 152) break ;; esac
done > {output}
echo "Done. Drop {output} on the page."
