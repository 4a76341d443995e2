package kiosk;

import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@SpringBootApplication
@RestController
public class Kiosk {
    @GetMapping("/papers/{day}")
    private ResponseEntity<Void> paper(@PathVariable int day) {
        if (day > 31) {
            return ResponseEntity.notFound().build();
        }
        return ResponseEntity.ok().build();
    }
}
