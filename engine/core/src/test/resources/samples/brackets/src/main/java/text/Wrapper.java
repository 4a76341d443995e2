package text;

public abstract class Wrapper {
    private final String ends;

    Wrapper(String ends) {
        this.ends = ends;
    }

    public String ends() {
        return ends;
    }

    public String wrap(String words) {
        return ends.charAt(0) + words + ends.charAt(1);
    }
}
