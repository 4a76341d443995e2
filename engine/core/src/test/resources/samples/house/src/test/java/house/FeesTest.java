package house;

import static org.testng.Assert.assertEquals;

import org.testng.annotations.BeforeClass;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class FeesTest {
    private Fees fees;

    @BeforeClass
    public void open() {
        fees = new Fees();
    }

    @DataProvider(name = "ages")
    public Object[][] ages() {
        return new Object[][] {
            {20, 10},
            {40, 10}
        };
    }

    @Test(dataProvider = "ages")
    public void feeByAge(int age, int fee) {
        assertEquals(fees.of(age), fee);
    }
}
