package depot;

class Version {
    static int major(boolean known) {
        return known ? ${project.version} : 0;
    }
}
