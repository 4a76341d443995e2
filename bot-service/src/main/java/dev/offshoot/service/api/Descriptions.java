package dev.offshoot.service.api;

import dev.offshoot.model.config.ConfigYaml;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** The formats, for tools. They need no login. */
@RestController
class Descriptions {
    @GetMapping(path = "/api/openapi.json", produces = MediaType.APPLICATION_JSON_VALUE)
    Resource api() {
        return new ClassPathResource("openapi.json");
    }

    @GetMapping(path = "/api/config.schema.json", produces = MediaType.APPLICATION_JSON_VALUE)
    Resource config() {
        return new ClassPathResource("config.schema.json", ConfigYaml.class);
    }
}
