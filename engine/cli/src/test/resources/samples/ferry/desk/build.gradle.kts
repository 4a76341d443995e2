plugins { java }
repositories { mavenCentral() }
val deskPassword = project.property("deskPassword")
dependencies {
    implementation(project(":fares"))
    testImplementation("org.junit.jupiter:junit-jupiter:5.13.4")
    testRuntimeOnly("org.junit.platform:junit-platform-launcher")
}
tasks.test {
    useJUnitPlatform()
    systemProperty("harbour", "north")
}
