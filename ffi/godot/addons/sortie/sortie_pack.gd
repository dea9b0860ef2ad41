@tool
class_name SortiePack
extends Resource
## A [code].pack[/code] file from [code]sortie bake[/code], as a resource.
##
## Put the file anywhere in the project. It then loads, shows in the inspector and is exported like
## any other resource.

## The file's bytes, for [method SortieContent.open].
@export_storage var bytes: PackedByteArray
