package depot

class Label
