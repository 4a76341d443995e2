package dev.offshoot.service.forge.github;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RoomTest {

    @Test
    void whatFitsIsKept() {
        assertThat(Room.TITLE.fit("a".repeat(255))).isEqualTo("a".repeat(255));
    }

    @Test
    void theCutFallsBetweenCharacters() {
        assertThat(Room.TITLE.fit("a" + "🌱".repeat(100))).isEqualTo("a" + "🌱".repeat(62) + "…");
    }
}
