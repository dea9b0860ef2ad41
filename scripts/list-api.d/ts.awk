# Lists the public TypeScript from its declaration files, in which tsc indents a member by four spaces.

/^export (declare|interface|type [A-Z])/ {
  sub(/^export (declare )?/, "")
  match($0, /(class|interface|type|function) [A-Za-z]+/)
  split(substr($0, RSTART, RLENGTH), named)
  type = named[2]
  list()
}

/^    / && !/^ *(#private|private )/ { list() }

function list() {
  gsub(/ +/, " "); sub(/^ /, ""); sub(/;$| \{$/, "")
  print type ": " $0
}
