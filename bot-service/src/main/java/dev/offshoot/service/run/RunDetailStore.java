package dev.offshoot.service.run;

import org.springframework.data.jpa.repository.JpaRepository;

public interface RunDetailStore extends JpaRepository<RunDetail, Long> {
    /** An empty one for a run that has none yet. */
    default RunDetail of(Run run) {
        return findById(run.id()).orElseGet(() -> new RunDetail(run.id()));
    }
}
