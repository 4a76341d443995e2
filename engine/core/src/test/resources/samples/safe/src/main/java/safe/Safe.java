package safe;

public final class Safe {
    private boolean jammed;

    public void jam() {
        jammed = true;
    }

    public String open(int code) {
        if (jammed) {
            return "jammed";
        }
        if (code * 1_640_531_527 == 77) {
            return "open";
        }
        return "shut";
    }
}
