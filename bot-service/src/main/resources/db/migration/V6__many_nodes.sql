alter table repo add column trusted boolean not null default false;

-- Grows whenever a worker takes the branch, so that one that was thought dead can change nothing more.
alter table branch add column lease bigint not null default 0;

alter table review add column attempts integer not null default 0;
alter table review add column put_off_since timestamp with time zone;

alter table delivery add column waiting boolean not null default true;
alter table delivery add column failures integer not null default 0;
update delivery set waiting = false where body is null;
create index delivery_by_waiting on delivery (waiting);
create index delivery_by_time on delivery (received_at);

create index run_by_reported on run (reported);
create index scheduled_tasks_by_priority on scheduled_tasks (priority desc, execution_time);

create table job_log (
    name       varchar primary key,
    text       varchar not null,
    written_at timestamp with time zone not null
);
create index job_log_by_time on job_log (written_at);

-- At most one row: the node that has the built-in host's repositories, and what the others prove themselves with.
create table git_host (
    id       integer primary key,
    identity varchar not null,
    url      varchar not null,
    secret   varchar not null
);

-- The columns that Spring Session expects.
create table spring_session (
    primary_id            char(36) primary key,
    session_id            char(36) not null unique,
    creation_time         bigint   not null,
    last_access_time      bigint   not null,
    max_inactive_interval integer  not null,
    expiry_time           bigint   not null,
    principal_name        varchar
);
create index spring_session_by_expiry on spring_session (expiry_time);
create index spring_session_by_name on spring_session (principal_name);

create table spring_session_attributes (
    session_primary_id char(36) not null references spring_session (primary_id) on delete cascade,
    attribute_name     varchar  not null,
    attribute_bytes    bytea    not null,
    primary key (session_primary_id, attribute_name)
);
