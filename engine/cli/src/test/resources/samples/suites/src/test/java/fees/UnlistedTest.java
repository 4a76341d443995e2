package fees;

import static org.testng.Assert.assertEquals;

import org.testng.annotations.Test;

public class UnlistedTest {
    @Test
    public void aParcel() {
        assertEquals(Postage.of(30), 5);
    }
}
