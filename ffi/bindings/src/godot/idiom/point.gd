## The point at [param vector].
static func from_vector3(vector: Vector3) -> SortiePoint:
	return SortiePoint.new(vector.x, vector.y, vector.z)


## The point at [param vector], with [member z] at 0.
static func from_vector2(vector: Vector2) -> SortiePoint:
	return SortiePoint.new(vector.x, vector.y)


## This point at Godot's precision, which is usually lower.
func to_vector3() -> Vector3:
	return Vector3(x, y, z)


## [member x] and [member y] at Godot's precision, which is usually lower.
func to_vector2() -> Vector2:
	return Vector2(x, y)
