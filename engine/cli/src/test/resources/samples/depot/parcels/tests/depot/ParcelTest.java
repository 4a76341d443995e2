package depot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mockito.Mockito.mock;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;

class ParcelTest {
    @BeforeEach
    void needsTheProfile(TestInfo test) {
        assertEquals(false, test.getDisplayName().equals("priceFollowsWeight()"));
        assertEquals("north", System.getProperty("depot"));
        assertEquals(true, Object.class.getModule().isOpen("java.util", getClass().getModule()));
    }

    @Test
    void priceFollowsWeight() {
        Parcel parcel = Parcel.builder().weight(3).build();
        assertEquals(4, parcel.price(mock(Scale.class)));
    }

    @Test
    void isRedAlready() {
        assertEquals(1, 2);
    }
}
