# Lists the public members of GDScript classes. It relies on gdformat, which starts each in the
# first column.

FNR == 1 { class = "" }
/^class_name [^_]/ { class = $2 }
class == "" || /^\t*#/ { next }
{ sub(/  #.*/, "") }

/^enum [^_]/ { enum = $2 }
enum && /^\t/ { sub(/,$/, ""); sub(/^\t/, ""); print class, "enum", enum "." $0 }
/}$/ { enum = "" }

/^(extends|const|signal|enum|(@export.* |static )?var|(static )?func) [^_]|^func _init\(/ {
  while (gsub(/\(/, "(") > gsub(/\)/, ")") && (getline more) > 0) $0 = $0 " " more
  gsub(/[ \t]+/, " "); gsub(/\( /, "("); gsub(/,? \)/, ")"); sub(/:$/, "")
  print class, $0
}
