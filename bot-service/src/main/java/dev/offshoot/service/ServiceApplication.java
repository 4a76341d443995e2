package dev.offshoot.service;

import com.zaxxer.hikari.HikariDataSource;
import dev.offshoot.service.config.Database;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.random.RandomGenerator;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

/** The root of the Spring context. */
@SpringBootApplication(proxyBeanMethods = false)
class ServiceApplication {

    @Bean
    HikariDataSource dataSource(Database database) {
        HikariDataSource source = new HikariDataSource();
        source.setJdbcUrl(database.url());
        source.setUsername(database.user());
        source.setPassword(database.password());
        return source;
    }

    @Bean
    Clock clock() {
        return Clock.systemUTC();
    }

    @Bean
    RandomGenerator random() {
        return new SecureRandom();
    }
}
