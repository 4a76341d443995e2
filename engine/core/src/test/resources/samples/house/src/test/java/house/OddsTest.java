/*
 * © The authors. Licensed for tests only.
 */
package house;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class OddsTest {
	@Test
	void oneIsOne() {
		assertThat(Odds.one()).as("café").isEqualTo(1);
	}
} // the end }
