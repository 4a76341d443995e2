package shop;

class FullStockTest extends AbstractStockTest {
    @Override
    int stock() {
        return 20;
    }
}
