package dev.offshoot.service.config;

import java.sql.SQLException;
import java.sql.SQLTransientException;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** This process cannot do the work in hand just now. The work is neither done nor failed, and is taken up again. */
public class PutOffException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int MOST_CAUSES = 20;

    public PutOffException(String why) {
        super(why);
    }

    private PutOffException(String why, Exception cause) {
        super(why, cause);
    }

    /** Empty if the failure says something about the work itself, and so would come again. */
    public static Optional<PutOffException> behind(Exception failure) {
        if (failure instanceof PutOffException putOff) {
            return Optional.of(putOff);
        }
        if (isDatabaseOutage(failure)) {
            return Optional.of(new PutOffException("The database was not answering.", failure));
        }
        return isFullDisk(failure)
                ? Optional.of(new PutOffException("The worker's disk filled up.", failure))
                : Optional.empty();
    }

    public static boolean isDatabaseOutage(Throwable failure) {
        return causes(failure).anyMatch(cause -> cause instanceof SQLException sql && passes(sql));
    }

    /** Java tells this only in the system's words. */
    private static boolean isFullDisk(Throwable failure) {
        return causes(failure)
                .anyMatch(cause -> String.valueOf(cause.getMessage())
                        .matches("(?s).*(No space left on device|Disk quota exceeded).*"));
    }

    /** The states are SQL's for a lost connection, a deadlock, a lack of disk or memory, a shutdown, and a standby. */
    private static boolean passes(SQLException failure) {
        return failure instanceof SQLTransientException
                || String.valueOf(failure.getSQLState()).matches("(08|40|53|57|58)...|25006")
                || String.valueOf(failure.getMessage()).equals("Connection is closed")
                || isFullDisk(failure);
    }

    private static Stream<Throwable> causes(Throwable failure) {
        return Stream.iterate(failure, (@Nullable Throwable cause) -> cause != null, Throwable::getCause)
                .limit(MOST_CAUSES);
    }
}
