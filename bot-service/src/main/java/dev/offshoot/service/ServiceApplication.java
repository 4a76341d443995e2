package dev.offshoot.service;

import com.zaxxer.hikari.HikariDataSource;
import dev.offshoot.service.config.Database;
import dev.offshoot.service.config.ServiceOptions;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.util.random.RandomGenerator;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

/** The root of the Spring context. */
@SpringBootApplication(proxyBeanMethods = false)
class ServiceApplication {
    private static final int CONNECTIONS = 12;

    @Bean
    HikariDataSource dataSource(Database database, ServiceOptions options) {
        HikariDataSource source = new HikariDataSource();
        source.setJdbcUrl(database.url());
        source.setUsername(database.user());
        source.setPassword(database.password());
        // A job may hold one for its turn at a forge, and need another meanwhile.
        source.setMaximumPoolSize(CONNECTIONS + 2 * options.jobs());
        source.setMinimumIdle(2);
        source.setConnectionTimeout(Duration.ofSeconds(10).toMillis());
        if (database.isShared()) {
            source.addDataSourceProperty("tcpKeepAlive", "true");
            // A node that has vanished must not keep its locks, nor a database that has vanished our threads.
            source.setConnectionInitSql("set idle_in_transaction_session_timeout = '5min'");
            source.addDataSourceProperty("socketTimeout", "600");
            // Else a failure's message quotes the row, which may hold a secret.
            source.addDataSourceProperty("logServerErrorDetail", "false");
        }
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
