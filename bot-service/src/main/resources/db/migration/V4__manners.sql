alter table repo add column polled boolean not null default false;
alter table review add column declined boolean not null default false;
