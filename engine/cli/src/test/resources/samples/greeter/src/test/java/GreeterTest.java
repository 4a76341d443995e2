import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class GreeterTest {
    @Test
    public void greetsEachOfAFew() {
        assertEquals(2, Greeter.greetings(2));
    }
}
