// What the company's page shares with its dialog for a captain's orders.
#pragma once

#include "app/app.h"
#include "ui/dialog_base.h"
#include "world/trade/captains.h"

// It asks for a ship, if the captain has none, and then for a route or a venture.
typedef struct {
    const Captain *captain; // NULL while it is closed
    const Ship *ship;       // NULL until one is picked
    CaptainRoutes routes;
    DialogBase dialog;
} OrdersDialog;

// Why the captain can be given none, or NULL.
const char *orders_obstacle(App *app, const Captain *captain);
void orders_open(App *app, OrdersDialog *orders, const Captain *captain);
void orders_widgets(App *app, OrdersDialog *orders);
