/* A worker for each page that is open, so that its puzzles outlive an edit and its faults hurt
 * nobody else. Safe to call from threads. */
#pragma once

#include "engine/puzzle/error.h"
#include "serve/channel.h"
#include "serve/settings.h"

typedef struct Visitors Visitors;
typedef struct Visitor Visitor;

/* It borrows the settings. Close it, and free it once no place is claimed. */
Visitors *visitors_new(const ServeSettings *settings);
void visitors_free(Visitors *visitors);

/* Takes the place of the page with this id, or else the one that has been idle longest. NULL if all
 * are at work. Give it back with visitors_release() before `connection` is closed: that socket is
 * shut down if the browser takes too long to send or to receive. */
Visitor *visitors_claim(Visitors *visitors, const char *id, int connection);
void visitors_release(Visitors *visitors, Visitor *visitor);

/* Waits for the worker's answer, whose body the caller unrefs. If the worker died instead, that is
 * NULL, and `error` says so to the user. */
Message visitors_ask(Visitors *visitors, Visitor *visitor, GBytes *call, Error *error);

/* The last MESSAGE_PROGRESS of a call under way, for the caller to unref; or NULL. */
GBytes *visitors_progress(Visitors *visitors, const char *id);

/* Asks the worker to give up that call. */
void visitors_cancel(Visitors *visitors, const char *id);

/* Ends the worker of a page that has gone, with all that it holds. */
void visitors_dismiss(Visitors *visitors, const char *id);

/* Ends every worker, and lets no other start. */
void visitors_close(Visitors *visitors);

/* Ends the workers that are over their time, or have long been idle. Call it often. */
void visitors_sweep(Visitors *visitors);
