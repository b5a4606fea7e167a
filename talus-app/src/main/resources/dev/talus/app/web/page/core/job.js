// A place on the page that shows one question's progress, and then its answer or why there is none.
import {ask, Refusal} from './api.js';
import {button, el, fill} from './dom.js';
import {t} from './words.js';

/** Quick answers arrive without a flash of progress. */
const PATIENCE_MS = 300;

/** An answer that took less is asked for again in a new language. One that took more is kept, with its sentences as they were. */
const SLOW_MS = 1000;

/** The latest job of each id. */
const jobs = new Map();

export function forgetAllWork() {
  for (const job of jobs.values()) job.stop();
  jobs.clear();
}

/** One request to the server. It can pass from a job to the one that replaces it. */
class Request {
  #controller = new AbortController();
  #milliseconds = null;
  isCancelled = false;
  progress = '';
  onProgress = () => {};

  constructor(route, question) {
    const start = performance.now();
    const onProgress = words => {
      this.progress = words;
      this.onProgress(words);
    };
    this.reply = ask(route, question, this.#controller.signal, onProgress).finally(() => {
      this.#milliseconds = performance.now() - start;
    });
  }

  get isWorthKeeping() {
    return this.isCancelled || this.#milliseconds === null || this.#milliseconds >= SLOW_MS;
  }

  abort() {
    this.#controller.abort();
  }

  cancel() {
    this.isCancelled = this.#milliseconds === null;
    this.abort();
  }
}

class Cancelled extends Error {}

export class Job {
  #status = el('div', {class: 'status', role: 'status'});
  #result = el('div', {class: 'result'});
  #working = null;

  /** The requests of the latest run, by what they ask. */
  #requests = new Map();

  /** Those of the job that this one replaces, as when the language changes. Its first run takes up any that it asks again. */
  #inherited;

  /** Stands for the run under way. */
  #run = null;

  /** blame(refusal) returns whether it showed the refusal beside a field. */
  constructor(id, blame = () => false) {
    this.blame = blame;
    this.node = el('div', {id, class: 'job'}, this.#status, this.#result);
    this.#inherited = jobs.get(id)?.#handOver() ?? new Map();
    jobs.set(id, this);
  }

  get isBusy() {
    return this.#run !== null;
  }

  stop() {
    for (const request of this.#handOver().values()) request.abort();
  }

  /** Stops, and replaces the answer: one for other input must never stay. */
  show(...content) {
    this.stop();
    this.#finish(content);
  }

  /** Runs work(ask) in place of any earlier work, and shows what it returns. Resolves to whether it did. */
  async run(work) {
    const inherited = this.#inherited;
    this.#inherited = new Map();
    this.stop();
    const run = Symbol('run');
    this.#run = run;
    const notices = new Set();
    const progress = el('span', {}, t('job.working'));
    const timer = setTimeout(() => this.#run === run && this.#showWorking(progress, work), PATIENCE_MS);
    this.node.setAttribute('aria-busy', 'true');
    try {
      const content = await work(async (route, question, {isAside = false} = {}) => {
        const request = this.#request(run, route, question, inherited);
        request.onProgress = words => fill(progress, words || t('job.working'));
        const reply = await request.reply;
        if (this.#run !== run) throw new Cancelled();
        // A stop always comes with its own notice, which says that the answer is not proven.
        for (const notice of isAside ? [] : reply.notices) notices.add(notice);
        if (!isAside && reply.answer.proven === false && notices.size === 0) notices.add(t('job.unproven'));
        return reply.answer;
      });
      if (this.#run !== run) return false;
      this.#finish(notices.size > 0 && el('p', {class: 'notice'}, [...notices].join('\n')), content);
      return true;
    } catch (problem) {
      if (this.#run === run) this.#fail(problem, work);
      return false;
    } finally {
      clearTimeout(timer);
      for (const request of inherited.values()) request.abort();
    }
  }

  #request(run, route, question, inherited) {
    if (this.#run !== run) throw new Cancelled();
    const key = JSON.stringify([route, question]);
    const earlier = inherited.get(key);
    inherited.delete(key);
    const request = earlier?.isWorthKeeping ? earlier : new Request(route, question);
    this.#requests.set(key, request);
    if (request.isCancelled) throw new Cancelled();
    return request;
  }

  #handOver() {
    const requests = new Map([...this.#inherited, ...this.#requests]);
    this.#inherited = new Map();
    this.#requests = new Map();
    this.#rest();
    return requests;
  }

  #rest() {
    this.#run = null;
    this.#working?.remove();
    this.node.removeAttribute('aria-busy');
    this.#result.classList.remove('outdated');
    fill(this.#status);
  }

  #finish(...content) {
    const inner = [...jobs.values()].filter(job => this.#result.contains(job.node));
    this.#rest();
    fill(this.#result, content);
    // Work that was part of the earlier answer has nowhere left to show.
    for (const job of inner) if (!this.#result.contains(job.node)) job.stop();
  }

  /** The earlier answer goes out of sight, and the progress into the view's tray, which is always on the screen. */
  #showWorking(progress, work) {
    const cancel = () => {
      for (const request of this.#requests.values()) request.cancel();
      this.#offerAgain(t('job.cancelled'), work);
      this.#status.lastChild.focus();
    };
    this.#result.classList.add('outdated');
    fill(this.#status, el('span', {class: 'note'}, t('job.working')));
    this.#working = el('div', {class: 'working', 'data-job': this.node.id},
      el('progress', {'aria-label': t('job.working')}), progress, button(t('job.cancel'), cancel, {class: 'cancel'}));
    (this.node.closest('.view')?.querySelector('.tray') ?? this.#status).append(this.#working);
  }

  #fail(problem, work) {
    if (problem instanceof Cancelled) this.#offerAgain(t('job.cancelled'), work);
    else if (problem.aboutInput && this.blame(problem)) this.#finish();
    else {
      if (!(problem instanceof Refusal)) console.error(problem);
      this.#offerAgain(el('span', {class: 'error'}, problem instanceof Refusal ? problem.placed : t('job.failed')), work);
    }
  }

  #offerAgain(message, work) {
    const again = () => {
      // The button goes, and the keyboard needs somewhere to carry on from.
      this.node.tabIndex = -1;
      this.node.focus({preventScroll: true});
      this.run(work);
    };
    this.#finish();
    fill(this.#status, message, button(t('job.again'), again, {class: 'again'}));
  }
}
