/* What view/ needs from the process: settings, threads for its jobs, and a speaker. */
#ifndef APP_HOST_H
#define APP_HOST_H

/* Call it once, before any session is made. */
void app_host_install(void);

#endif
