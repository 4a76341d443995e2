package fees;

import static org.testng.Assert.assertEquals;

import org.testng.annotations.Test;

public class PostageTest {
    @Test
    public void aLetter() {
        assertEquals(Postage.of(10), 2);
    }
}
