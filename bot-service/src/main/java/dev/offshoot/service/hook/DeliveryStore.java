package dev.offshoot.service.hook;

import java.time.Instant;
import java.util.List;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.transaction.annotation.Transactional;

interface DeliveryStore extends JpaRepository<StoredDelivery, Long> {
    boolean existsByForgeAndGuid(String forge, String guid);

    @Query("select d.id from Delivery d where d.body is not null order by d.id")
    List<Long> unhandled();

    @Transactional
    @Modifying
    @Query("delete from Delivery d where d.body is null and d.receivedAt < :time")
    void forgetHandledBefore(Instant time);
}
