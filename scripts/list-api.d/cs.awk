# Lists the public C# types and members, and the fields that Unity saves in scenes. It relies on the
# formatter, which indents a type by four spaces and its members by eight.

/^ *(\/\/|#|[{}]|$)/ { next }

/^    [a-z]/ {
  type = ""
  if ($1 != "public") next
  match($0, /(class|struct|interface|enum) [A-Za-z0-9]+/)
  split(substr($0, RSTART, RLENGTH), named)
  kind = named[1]
  type = named[2]
  list()
}

type && /^        [^ ]/ && (/^ *(\[.*\] )?public |SerializeField/ || kind ~ /interface|enum/) { list() }

function list(more) {
  while ((gsub(/\(/, "(") > gsub(/\)/, ")") && !/=>/ || /\]$/) && (getline more) > 0) $0 = $0 " " more
  gsub(/ +/, " "); sub(/^ /, ""); sub(/ =>.*| : (this|base)\(.*|[;,]$| \{$/, "")
  gsub(/public |partial |unsafe |\[Tooltip\(.*"\)\] |, Tooltip\(.*"\)/, "")
  print type ": " $0
}
