var _content: SortieContent


## The content that it was initialised or loaded with.
func get_content() -> SortieContent:
	return _content
