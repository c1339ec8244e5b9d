// SPDX-License-Identifier: GPL-2.0-only
/*
 * Each user's last board, which carries a puzzle from echo to cat.
 *
 * All entries are allocated while the module loads.  However many users there
 * are, the store cannot grow, and putting a board in it cannot fail.  Readings
 * are copied in and out, so no pointer to an entry outlives the lock.
 */

#include <linux/hashtable.h>
#include <linux/list.h>
#include <linux/slab.h>
#include <linux/spinlock.h>

#include "puzzle/text.h"
#include "store.h"

#define STORE_USERS 1024

/**
 * struct entry - one user's last board
 * @hash: in by_user, unless the entry has never been used
 * @recent: in by_use
 * @user: whose it is
 * @reading: the board, or the fault
 */
struct entry {
	struct hlist_node hash;
	struct list_head recent;
	kuid_t user;
	struct ts_reading reading;
};

static struct entry *entries;

/* Guards the table, the list and every entry.  Nothing under it sleeps. */
static DEFINE_SPINLOCK(store_lock);
static DEFINE_HASHTABLE(by_user, 8);
static LIST_HEAD(by_use); /* the most recently used first */

int ts_store_init(void)
{
	unsigned int i;

	entries = kvcalloc(STORE_USERS, sizeof(*entries), GFP_KERNEL);
	if (!entries)
		return -ENOMEM;

	for (i = 0; i < STORE_USERS; i++)
		list_add(&entries[i].recent, &by_use);
	return 0;
}

void ts_store_exit(void)
{
	kvfree(entries);
}

static struct entry *find_entry(kuid_t user)
{
	struct entry *entry;

	lockdep_assert_held(&store_lock);

	hash_for_each_possible(by_user, entry, hash, __kuid_val(user))
		if (uid_eq(entry->user, user))
			return entry;
	return NULL;
}

static struct entry *reuse_oldest_entry(kuid_t user)
{
	struct entry *entry = list_last_entry(&by_use, struct entry, recent);

	lockdep_assert_held(&store_lock);

	hash_del(&entry->hash);
	entry->user = user;
	hash_add(by_user, &entry->hash, __kuid_val(user));
	return entry;
}

void ts_store_put(kuid_t user, const struct ts_reading *reading)
{
	struct entry *entry;

	spin_lock(&store_lock);
	entry = find_entry(user) ?: reuse_oldest_entry(user);
	entry->reading = *reading;
	list_move(&entry->recent, &by_use);
	spin_unlock(&store_lock);
}

/* A user who has no last board gets the empty reading. */
void ts_store_get(kuid_t user, struct ts_reading *reading)
{
	struct entry *entry;

	memset(reading, 0, sizeof(*reading));

	spin_lock(&store_lock);
	entry = find_entry(user);
	if (entry) {
		*reading = entry->reading;
		list_move(&entry->recent, &by_use);
	}
	spin_unlock(&store_lock);
}
