-- The App that the set-up page made. Its secrets are encrypted with a key that is not in the database.

create table github_app (
    server  varchar primary key,
    secrets varchar not null
);
