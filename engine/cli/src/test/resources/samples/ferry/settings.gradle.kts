rootProject.name = "ferry"
include("fares", "desk")
