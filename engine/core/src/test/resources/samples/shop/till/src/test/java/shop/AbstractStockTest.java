package shop;

abstract class AbstractStockTest {
    abstract int stock();
}
