package dev.offshoot.service.hook;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"/offshoot run again", "Thanks!\r\n/Offshoot  Run again.\r\n", "/offshoot\trun again \nplease"})
    void aCommandIsReadAsPeopleTypeIt(String comment) {
        assertThat(Commands.in(comment)).contains("run again");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "> /offshoot stop",
                "Comment `/offshoot stop` to stop",
                "```\n/offshoot stop\n```",
                "/offshoots stop"
            })
    void talkAboutACommandIsNone(String comment) {
        assertThat(Commands.in(comment)).isEmpty();
    }
}
