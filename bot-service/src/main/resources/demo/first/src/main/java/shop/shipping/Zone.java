package shop.shipping;

public enum Zone {
    DOMESTIC,
    EUROPE,
    OVERSEAS
}
