package kiosk;

import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.get;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.status;

import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.autoconfigure.web.servlet.WebMvcTest;
import org.springframework.test.web.servlet.MockMvc;

@WebMvcTest
class KioskTest {
    @Autowired
    MockMvc web;

    @Test
    void sellsAPaper() throws Exception {
        web.perform(get("/papers/{day}", 3)).andExpect(status().isOk());
    }
}
