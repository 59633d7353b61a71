//! What nodes arrange among themselves: leases, who has a room, broadcasts and locks.

use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;
use serde::de::DeserializeOwned;
use turnhall_engine::Id;

use super::Postgres;
use super::columns::{bigint, id_at, json_at, number_at};
use crate::limits;
use crate::store::{Result, text};

/// This node's id, in whose name rooms are claimed. It changes with each lease.
#[derive(Clone)]
pub struct NodeId(Arc<Mutex<Id>>);

impl NodeId {
    pub fn new(id: Id) -> Self {
        Self(Arc::new(id.into()))
    }

    pub fn text(&self) -> String {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).to_string()
    }
}

impl Postgres {
    /// Begins a lease under a new id, in whose name rooms are claimed from now on. That frees the
    /// rooms of the last.
    pub async fn acquire_lease(&self, node: Id, node_info: &(impl Serialize + Sync)) -> Result<()> {
        let sql = "WITH lapsed AS (DELETE FROM nodes WHERE id = $1)
                   INSERT INTO nodes VALUES ($2::text, clock_timestamp() + make_interval(secs => $3), $4)";
        let (last, seconds) = (self.node.text(), limits::LEASE.as_secs_f64());
        self.lease_pool
            .query(sql, &[&last, &node.to_string(), &seconds, &text::json(node_info)])
            .await?;
        *self.node.0.lock().unwrap_or_else(PoisonError::into_inner) = node;
        Ok(())
    }

    /// Renews this node's lease, ends those that have run out, and gives the nodes that are left; or
    /// `None`, if its own has been ended. A lease ends by the deletion of its row, so renewing and ending
    /// cannot both succeed.
    pub async fn renew(&self) -> Result<Option<Vec<Id>>> {
        let sql = "
            WITH renewed AS (
                UPDATE nodes SET lease_until = clock_timestamp() + make_interval(secs => $2)
                WHERE id = $1 RETURNING id),
            ended AS (
                DELETE FROM nodes WHERE id IN (
                    SELECT id FROM nodes WHERE id <> $1 AND lease_until < clock_timestamp()
                    FOR UPDATE SKIP LOCKED)
                RETURNING id)
            SELECT id FROM renewed UNION (SELECT id FROM nodes WHERE id <> $1 EXCEPT TABLE ended)
            ORDER BY id";
        let node = self.node.text();
        let rows = self.lease_pool.query(sql, &[&node, &limits::LEASE.as_secs_f64()]).await?;
        let alive = rows.iter().map(|row| id_at(row, 0)).collect::<Result<Vec<_>>>()?;
        Ok(alive.iter().any(|id| id.to_string() == node).then_some(alive))
    }

    /// Ends this node's lease at once.
    pub async fn release_lease(&self) -> Result<()> {
        self.lease_pool
            .query("DELETE FROM nodes WHERE id = $1", &[&self.node.text()])
            .await
            .map(drop)
    }

    /// Gives the other node that has a room, if any has, and how to reach it.
    pub async fn holder<C: DeserializeOwned>(&self, room: Id) -> Result<Option<(Id, C)>> {
        let row = self.holders.ask(room).await?;
        row.map(|row| Ok((id_at(&row, 0)?, json_at(&row, 1)?))).transpose()
    }

    /// Leaves a broadcast for the other nodes, and clears old ones away.
    pub async fn send_broadcast(&self, broadcast: &(impl Serialize + Sync)) -> Result<()> {
        // The lock makes broadcasts appear in the order of their numbers, so that no reader skips
        // one.
        let sql = "
            WITH turn AS MATERIALIZED (SELECT pg_advisory_xact_lock(hashtext('turnhall'), hashtext('bulletins'))),
            cleared AS (
                DELETE FROM bulletins WHERE number IN (
                    SELECT number FROM bulletins WHERE posted < now() - make_interval(secs => $3)
                    FOR UPDATE SKIP LOCKED))
            INSERT INTO bulletins (sender, bulletin) SELECT $1::text, $2 FROM turn";
        let kept = limits::BROADCAST_KEPT.as_secs_f64();
        self.execute(sql, &[&self.sender, &text::json(broadcast), &kept]).await
    }

    /// Gives other nodes' broadcasts after this one, with their numbers. A later version's may not
    /// be readable.
    pub async fn broadcasts<N: DeserializeOwned>(
        &self,
        after: u64,
    ) -> Result<Vec<(u64, Option<N>)>> {
        let sql = "SELECT number, bulletin FROM bulletins WHERE number > $1 AND sender <> $2 ORDER BY number";
        let rows = self.pool.query(sql, &[&bigint(after), &self.sender]).await?;
        rows.iter().map(|row| Ok((number_at(row, 0)?, json_at(row, 1).ok()))).collect()
    }

    /// Does the work under a lock of the whole cluster's. Work that takes longer than
    /// [`limits::TRANSACTION_IDLE`] loses the lock, and goes on regardless.
    pub async fn with_lock<T>(&self, name: &str, work: impl Future<Output = T>) -> Result<T> {
        let mut db = self.pool.connection().await?;
        db.begin().await?;
        db.lock(name).await?;
        let done = work.await;
        let _ = db.commit().await;
        Ok(done)
    }
}
