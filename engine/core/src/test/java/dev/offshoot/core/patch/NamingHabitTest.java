package dev.offshoot.core.patch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamingHabitTest {

    @ParameterizedTest
    @CsvSource({
        "testTotal, true, testAddItemWithNullName",
        "addsAnItem, false, addItemWithNullName",
        "shouldAddAnItem, false, shouldHandleAddItemWithNullName",
        "total_whenEmpty, false, addItem_withNullName",
        "adds_an_item, false, add_item_with_null_name"
    })
    void aNameIsSpeltLikeItsNeighbours(String neighbour, boolean testPrefix, String name) {
        assertThat(NamingHabit.of(List.of(neighbour), testPrefix).write("addItem", "NullName"))
                .isEqualTo(name);
    }
}
