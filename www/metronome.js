// Keeps an online match running in a hidden tab, which gets no frames and few timers of its own.

setInterval(() => postMessage(null), 40);
